using System;
using System.Collections.Generic;

namespace Texelfit
{
    /// <summary>A glyph, and its top left corner in the font's texels, y down.</summary>
    public struct PlacedGlyph
    {
        public Glyph glyph;
        public int x, y;
    }

    /// <summary>Places text by advances and kerning. Use one again, and it makes no garbage.</summary>
    public sealed class TextLayout
    {
        const string NeverStartsALine = "!),.:;?]}…’”、。々〉》」』】〕ー！），．：；？";
        const string NeverEndsALine = "([{‘“〈《「『【〔（";

        /// <summary>Blank glyphs are left out.</summary>
        public List<PlacedGlyph> Glyphs { get; } = new List<PlacedGlyph>();
        public int Width { get; private set; }
        public int Height { get; private set; }

        /// <summary>
        /// Lines end at line feeds, and where they would pass <paramref name="wrapWidth"/>. Each is
        /// put so that the share <paramref name="alignment"/> of it lies left of x = 0.
        /// </summary>
        public void LayOut(BitmapFont font, string text, float wrapWidth = float.PositiveInfinity, float alignment = 0)
        {
            Glyphs.Clear();
            Width = Height = 0;
            for (int start = 0; start <= text.Length; Height += font.lineHeight)
            {
                int end = LineEnd(font, text, start, wrapWidth, out int width);
                var pen = new Pen { x = -(int)(alignment * width) };
                for (int index = start; index < end;)
                {
                    if (!pen.Advance(font, text, ref index, out Glyph glyph) || glyph.width * glyph.height == 0) continue;
                    Glyphs.Add(new PlacedGlyph { glyph = glyph, x = pen.x - glyph.advance + glyph.xOffset, y = Height + glyph.yOffset });
                }
                Width = Math.Max(Width, width);
                start = end == text.Length || text[end] == '\n' ? end + 1 : end;
            }
        }

        /// <summary>Spaces at a line's end hang outside its width. A word is cut only if it fills a line.</summary>
        static int LineEnd(BitmapFont font, string text, int start, float wrapWidth, out int width)
        {
            var pen = new Pen();
            int index = start, lastBreak = start, widthAtBreak = 0;
            width = 0;
            while (index < text.Length && text[index] != '\n')
            {
                int here = index;
                if (here > start && MayBreak(text[here - 1], text[here]))
                {
                    lastBreak = here;
                    widthAtBreak = width;
                }
                if (!pen.Advance(font, text, ref index, out Glyph _) || text[here] == ' ') continue;
                if (pen.x > wrapWidth && here > start)
                {
                    if (lastBreak == start) return here;
                    width = widthAtBreak;
                    return lastBreak;
                }
                width = pen.x;
            }
            return index;
        }

        static bool MayBreak(char before, char after) =>
            after != ' ' && NeverStartsALine.IndexOf(after) < 0 && NeverEndsALine.IndexOf(before) < 0 &&
            (before == ' ' || IsUnspaced(before) || IsUnspaced(after));

        /// <summary>Han, kana, full-width forms, and the rare Han and emoji beyond U+FFFF.</summary>
        static bool IsUnspaced(char letter) =>
            (letter >= '\u2E80' && letter <= '\u9FFF') || char.IsSurrogate(letter) ||
            (letter >= '\uF900' && letter <= '\uFFEF');

        struct Pen
        {
            public int x;
            int previous;

            /// <summary>Moves past one character. False if it has no glyph.</summary>
            public bool Advance(BitmapFont font, string text, ref int index, out Glyph glyph)
            {
                int codePoint = char.IsSurrogatePair(text, index) ? char.ConvertToUtf32(text, index++) : text[index];
                ++index;
                int found = codePoint < ' ' ? -1 : font.Find(codePoint);
                glyph = found < 0 ? default(Glyph) : font.glyphs[found];
                x += font.Kerning(previous, codePoint) + glyph.advance;
                previous = codePoint;
                return found >= 0;
            }
        }
    }
}
