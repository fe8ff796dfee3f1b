using System;

namespace Texelfit.Editor
{
    public enum Layout { Plain, Pair, Stacked, Mask, Grey }

    /// <summary>The line that the tool leaves in a texture file, to say how it is drawn.</summary>
    public sealed class TextureNotes
    {
        public const string Key = "texelfit\0";

        public Layout layout;
        /// <summary>The picture's true size, from the first texel. 0 means the whole texture.</summary>
        public int width, height;
        public bool isData, premultiplied, bottomFirst, lumaAlpha;

        public TextureNotes(string text)
        {
            foreach (string word in text.TrimEnd('\0').Split(' '))
            {
                string[] parts = word.Split('=');
                if (parts.Length != 2 || !Take(parts[0], parts[1]))
                    throw new TexelfitException($"its texelfit note '{word}' is damaged or from a newer release");
            }
        }

        /// <summary>Whether sRGB sampling must be off: its texels are not all colour, or the shader converts them.</summary>
        public bool Linear => isData || (layout != Layout.Plain && layout != Layout.Pair);

        /// <summary>The file name of the shader for a sprite.</summary>
        public string Shader(bool pairedWithAlpha8)
        {
            string[] names = { "sprite", pairedWithAlpha8 ? "split-alpha8" : "split", "stacked", "mask", "grey" };
            return names[(int)layout] + (lumaAlpha ? "-luma" : "") +
                (premultiplied && layout <= Layout.Stacked ? "-premultiplied" : "");
        }

        bool Take(string key, string value)
        {
            switch (key)
            {
                case "layout": return Enum.TryParse(value, true, out layout) && Enum.IsDefined(typeof(Layout), layout);
                case "content": return Choose(value, "color", "data", out isData);
                case "alpha": return Choose(value, "straight", "premultiplied", out premultiplied);
                case "alpha-in": return Choose(value, "red", "luma", out lumaAlpha);
                case "rows": return Choose(value, "top-first", "bottom-first", out bottomFirst);
                case "size":
                    string[] sides = value.Split('x');
                    return sides.Length == 2 && int.TryParse(sides[0], out width) && int.TryParse(sides[1], out height);
                default: return true;
            }
        }

        static bool Choose(string value, string no, string yes, out bool choice)
        {
            choice = value == yes;
            return choice || value == no;
        }
    }
}
