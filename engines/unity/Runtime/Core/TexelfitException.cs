using System;

namespace Texelfit
{
    /// <summary>A bad file, name or setting. The message gives the cause.</summary>
    public sealed class TexelfitException : Exception
    {
        public TexelfitException(string message) : base(message) { }
    }
}
