using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Texelfit.Editor
{
    /// <summary>A BMFont descriptor in the text dialect, with one page.</summary>
    public sealed class FontFile
    {
        /// <summary>In alphaChnl, it says that the page is grey.</summary>
        const int AlwaysOne = 4;
        static readonly Regex Field = new Regex("(\\w+)=(?:\"(?<value>.*?)\"(?=\\s|$)|(?<value>\\S*))");

        public readonly BitmapFont metrics = new BitmapFont();
        public string PagePath { get; private set; }

        readonly SortedDictionary<int, Glyph> glyphs = new SortedDictionary<int, Glyph>();
        readonly SortedDictionary<long, int> kerning = new SortedDictionary<long, int>();
        bool outlined, inRed;
        int statedRecords;

        public FontFile(string path)
        {
            int number = 0;
            foreach (string line in File.ReadLines(path)) Take(new Record(line, ++number), path);
            if (PagePath == null || metrics.size == 0 || metrics.pageWidth <= 0 || metrics.pageHeight <= 0)
                throw new TexelfitException("it is not a text BMFont descriptor; bake it with --descriptor text");
            if (glyphs.Count + kerning.Count < statedRecords) throw new TexelfitException("it has fewer lines than it states; bake it again");
            metrics.ids = glyphs.Keys.ToArray();
            metrics.glyphs = glyphs.Values.ToArray();
            metrics.kerningPairs = kerning.Keys.ToArray();
            metrics.kerningAmounts = kerning.Values.ToArray();
        }

        /// <summary>The file name of the shader that draws it; null if any sprite shader does.</summary>
        public string Shader()
        {
            string suffix = outlined ? "-font-outline" : "-font";
            if (metrics.packed) return "packed" + suffix;
            bool png = Paths.HasExtension(PagePath, ".png");
            if (inRed || (png && new PngHeader(PagePath).grey)) return "grey" + suffix;
            return !png && new KtxFile(File.ReadAllBytes(PagePath)).format.unityName == "Alpha8" ? "alpha" + suffix : null;
        }

        void Take(Record record, string path)
        {
            switch (record.tag)
            {
                case "info":
                    metrics.size = Math.Abs(record["size"]);
                    outlined = record["outline"] > 0;
                    break;
                case "common":
                    if (record["pages"] != 1)
                        throw new TexelfitException($"it has {record["pages"]} pages, and a uGUI graphic draws one; bake it with --max-pages 1");
                    metrics.lineHeight = record["lineHeight"];
                    metrics.pageWidth = record["scaleW"];
                    metrics.pageHeight = record["scaleH"];
                    metrics.packed = record["packed"] != 0;
                    inRed = record["alphaChnl"] == AlwaysOne;
                    break;
                case "page":
                    PagePath = Paths.Beside(path, record.Text("file"));
                    break;
                case "chars":
                case "kernings":
                    statedRecords += record["count"];
                    break;
                case "char":
                    glyphs[record["id"]] = new Glyph
                    {
                        x = record["x"], y = record["y"], width = record["width"], height = record["height"],
                        xOffset = record["xoffset"], yOffset = record["yoffset"],
                        advance = record["xadvance"], channel = record["chnl"],
                    };
                    break;
                case "kerning":
                    kerning[BitmapFont.Pair(record["first"], record["second"])] = record["amount"];
                    break;
            }
        }

        sealed class Record
        {
            public readonly string tag;
            readonly int number;
            readonly Dictionary<string, string> fields = new Dictionary<string, string>();

            public Record(string line, int number)
            {
                this.number = number;
                tag = line.Trim().Split()[0];
                foreach (Match match in Field.Matches(line)) fields[match.Groups[1].Value] = match.Groups["value"].Value;
            }

            public string Text(string key) =>
                fields.TryGetValue(key, out string value) ? value : throw new TexelfitException($"line {number} has no {key}");

            public int this[string key] =>
                int.TryParse(Text(key), NumberStyles.Integer, CultureInfo.InvariantCulture, out int value)
                    ? value
                    : throw new TexelfitException($"line {number}: {key}={Text(key)} is not a whole number");
        }
    }
}
