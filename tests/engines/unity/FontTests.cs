using System;
using System.IO;
using System.Linq;
using Texelfit;
using Texelfit.Editor;
using UnityEngine;
using UnityEngine.UI;
using static Harness;

static class FontTests
{
    const string Line = "To AV 你好，世界\nWave";

    static string BakeFont(string flags) =>
        Bake("font", "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            $"-o Assets/ui/body.fnt --face 2 --size 32 --engine unity --json {flags}", "--text", Line);

    static PackedFont Font(string flags = "--channels rgba --format rgba8 --container ktx")
    {
        BakeFont(flags);
        return Imported<PackedFont>("Assets/ui/body.fnt");
    }

    /// <summary>Draws white text on black, taking each quad's channel from u as the shader does.</summary>
    static float[,] Draw(VertexHelper mesh, Texture2D page, int width, int height)
    {
        var picture = new float[width, height];
        for (int corner = 0; corner < mesh.SeenPositions.Count; corner += 4)
        {
            Vector3 low = mesh.SeenPositions[corner], high = mesh.SeenPositions[corner + 2];
            Vector4 uv = mesh.SeenUvs[corner];
            int channel = (int)Math.Floor(uv.x / 2 + 0.25);
            int left = (int)Math.Round((uv.x - 2 * channel) * page.width), bottom = (int)Math.Round(uv.y * page.height);
            int component = Array.IndexOf(new[] { 4, 2, 1, 8 }, channel);
            for (int y = 0; y < high.y - low.y; ++y)
            {
                for (int x = 0; x < high.x - low.x; ++x)
                {
                    int ink = page.SeenBytes[4 * ((bottom + y) * page.width + left + x) + component];
                    ref float under = ref picture[(int)low.x + x, (int)low.y + y];
                    under += ink * (1 - under / 255);
                }
            }
        }
        return picture;
    }

    public static void TheMeshDrawsWhatPreviewDraws()
    {
        var label = new PackedText { Font = Font(), Text = Line, Wrap = false };
        Expect(label.Font.metrics.Kerning('T', 'o') < 0, "kerning");
        Bake("preview", "Assets/ui/body.fnt", "-o text.png --color #ffffff --ground #000000", "--text", Line);
        Texture2D preview = Pixels("text.png");
        Equal<float>(preview.width, label.preferredWidth);
        Equal<float>(preview.height, label.preferredHeight);

        label.rectTransform.SeenRect = new Rect(0, 0, preview.width, preview.height);
        var mesh = new VertexHelper();
        Equal(0, GarbageOf(() => label.SeenMesh(mesh)));
        float[,] drawn = Draw(mesh, (Texture2D)label.mainTexture, preview.width, preview.height);
        Equal(255, (int)drawn.Cast<float>().Max());
        for (int texel = 0; texel < drawn.Length; ++texel)
            Expect(Math.Abs(drawn[texel % preview.width, texel / preview.width] - preview.SeenBytes[4 * texel]) <= 2, $"preview's texel {texel}");
    }

    public static void TextWrapsAlignsAndScales()
    {
        PackedFont font = Font();
        var layout = new TextLayout();
        Func<string, float, string> lineLengths = (text, width) =>
        {
            layout.LayOut(font.metrics, text, width);
            return string.Join(" ", layout.Glyphs.GroupBy(placed => placed.y / font.metrics.lineHeight).Select(line => line.Count()));
        };
        Equal("3 2", lineLengths("你好，世界", 96));
        Equal("1 2 2", lineLengths("你好，世界", 64));
        Equal("2 4", lineLengths("To Wave", 90));
        Equal("1 1", lineLengths("To", 1));
        Equal("2", lineLengths("T\U0001F600\ud800o\r\n", 500));

        var label = new PackedText { Font = font, Text = "你好", Size = 64 };
        label.rectTransform.SeenRect = new Rect(0, 0, 400, 300);
        Func<TextAnchor, Vector3> firstCorner = alignment =>
        {
            var mesh = new VertexHelper();
            label.Alignment = alignment;
            label.SeenMesh(mesh);
            return mesh.SeenPositions[0];
        };
        Equal(400 - 128f, firstCorner(TextAnchor.UpperRight).x - firstCorner(TextAnchor.UpperLeft).x);
        Equal(300f - 2 * font.metrics.lineHeight, firstCorner(TextAnchor.UpperLeft).y - firstCorner(TextAnchor.LowerLeft).y);
    }

    public static void EachStorageGetsTheShaderThatTheToolNames()
    {
        foreach (string flags in new[]
        {
            "--format rgba4444 --outline 1", "--channels a --format a8", "--channels a --format a8 --container png",
            "--channels a --format etc1 --outline 1", "--format rgba8 --container png",
        })
        {
            if (Directory.Exists("Assets/ui")) Directory.Delete("Assets/ui", true);
            HasTheShaderNamedIn(BakeFont(flags), Imported<PackedFont>("Assets/ui/body.fnt").material);
        }
        Equal(false, ImportsAsSrgb("Assets/ui/body_0.png"));
    }

    public static void AnOrdinaryFontIsDrawnByUguisOwnMaterial()
    {
        BakeFont("--channels a --format rgba8");
        Equal(null, Import("Assets/ui/body.fnt"));
        Tool.Run(Program, "shaders", "--engine", "unity", "-o", "Assets/shaders");
        Equal(null, Imported<PackedFont>("Assets/ui/body.fnt").material);
    }

    public static void FontsThatItCannotDrawAreRefused()
    {
        int glyphs = Font().metrics.glyphs.Length;
        string text = File.ReadAllText("Assets/ui/body.fnt");
        Func<string, string> errorIn = changed =>
        {
            File.WriteAllText("Assets/ui/body.fnt", changed);
            return Import("Assets/ui/body.fnt").SeenError;
        };
        Mentions("--max-pages 1", errorIn(text.Replace("pages=1", "pages=2")));
        Mentions("line 2: lineHeight=x", errorIn(text.Replace("lineHeight=", "lineHeight=x")));
        Mentions("fewer lines", errorIn(text.Substring(0, text.LastIndexOf("char id"))));
        Mentions("--descriptor text", errorIn("<font/>"));
        Equal(null, errorIn("\uFEFF" + text.Replace("\n", "\r\n")));
        Equal(glyphs, Imported<PackedFont>("Assets/ui/body.fnt").metrics.glyphs.Length);
    }
}
