using System;

namespace Texelfit
{
    /// <summary>The layers of a look, or the options of a layer. Look-ups make no garbage.</summary>
    [Serializable]
    public sealed class Names
    {
        public string[] all = { };

        public int IndexOf(string name)
        {
            int index = Array.IndexOf(all, name);
            if (index < 0) throw new TexelfitException($"'{name}' is not one of: {string.Join(", ", all)}");
            return index;
        }
    }
}
