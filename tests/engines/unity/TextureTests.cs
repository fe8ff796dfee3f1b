using System;
using System.IO;
using System.Linq;
using Texelfit.Editor;
using UnityEditor;
using UnityEngine;
using static Harness;

static class TextureTests
{
    static string Koi => Game + "/art/sprites/koi.png";

    public static void TheMenuSplitsWhatItCanAndMakesMaterials()
    {
        File.Copy(Koi, "Assets/锦鲤 'one'.png");
        File.WriteAllText("Assets/broken.png", "no picture");
        Selection.objects = new[] { "Assets/broken.png", "Assets/锦鲤 'one'.png" }.Select(AssetDatabase.LoadAssetAtPath<Texture2D>).ToArray();
        EditorPrefs.SetString(SplitMenu.ProgramKey, Program);
        SplitMenu.SplitSelected();

        Mentions("broken.png", (string)Debug.SeenErrors.Single());
        var parts = Import("Assets/锦鲤 'one'_S.ktx").Seen;
        var color = (Texture2D)parts["main"];
        Equal(TextureFormat.ETC_RGB4, color.format);
        Equal(false, color.SeenLinear);
        foreach (string kind in new[] { "UI", "Sprites" })
        {
            var material = (Material)parts[kind];
            Mentions($"Texelfit/{kind}/Split", material.shader.name);
            Equal<Texture>(color, material.mainTexture);
            Equal(true, ((Texture2D)material.Seen["_AlphaTex"]).SeenLinear);
        }
    }

    public static void AMissingToolSaysWhatToDo() => Mentions("Locate the Tool", Refusal(() => Tool.Run("./absent")));

    public static void EachLayoutGetsTheShaderThatTheToolNames()
    {
        foreach (string flags in new[] { "--alpha etc1", "--alpha a8 --device gles3", "--premultiply", "--layout stacked", "--layout stacked --premultiply" })
        {
            string json = Bake("split", Koi, $"-o Assets/a --engine unity --effort fastest --max-size 50 --json {flags}");
            string path = Directory.GetFiles("Assets/a", "*.ktx").Single(file => !file.EndsWith("_A.ktx"));
            var parts = Import(path).Seen;
            var material = (Material)parts["UI"];
            HasTheShaderNamedIn(json, material);
            Rect sprite = ((Sprite)parts["Sprite"]).rect;
            Equal(50f, Math.Max(sprite.width, sprite.height));
            Equal(flags.Contains("stacked"), ((Texture2D)parts["main"]).SeenLinear);
            if (flags.Contains("stacked")) Equal<object>(0f, material.Seen["_ColorOnTop"]);
            Directory.Delete("Assets/a", true);
        }
    }

    public static void EachFormatFillsUnitysTextureWithAllItsMips()
    {
        const string Formats = "rgba8:RGBA32 rgb565:RGB565 rgba4444:RGBA4444 a8:R8 etc1:ETC_RGB4 etc2:ETC2_RGB " +
            "etc2-a1:ETC2_RGBA1 etc2-rgba:ETC2_RGBA8 eac-r11:EAC_R eac-rg11:EAC_RG astc-4x4:ASTC_4x4 astc-5x5:ASTC_5x5 " +
            "astc-6x6:ASTC_6x6 astc-8x8:ASTC_8x8 astc-10x10:ASTC_10x10 astc-12x12:ASTC_12x12";
        foreach (string[] names in Formats.Split(' ').Select(pair => pair.Split(':')))
        {
            Bake("encode", Koi, $"-o Assets --bottom-first --content data --effort fastest --max-size 21 --mips --drop-alpha --format {names[0]}");
            Equal(names[1], Imported<Texture2D>("Assets/koi.ktx").format.ToString());
        }
    }

    public static void RowsLoseTheirPadding()
    {
        Bake("encode", Koi, "-o . --max-size 21 --format rgba8 --container png");
        Bake("encode", "koi.png", "-o Assets --format a8 --content data --bottom-first");
        Texture2D alpha = Imported<Texture2D>("Assets/koi.ktx");
        Expect(alpha.width % 4 != 0, "padded rows");
        Expect(alpha.SeenBytes.SequenceEqual(Pixels("koi.png").GetPixels32().Select(texel => texel.a)), "the image's alpha");
    }

    public static void NguiGetsItsOwnMaterial()
    {
        Bake("split", Koi, "-o Assets --max-size 16 --engine ngui");
        Equal("Texelfit/NGUI/Split", Import("Assets/koi_S.ktx").Seen.Values.OfType<Material>().Single().shader.name);
    }

    public static void FilesThatUnityWouldDrawWronglyAreRefused()
    {
        Bake("encode", Koi, "-o Assets --max-size 16 --format rgba8");
        Mentions("--engine unity", Import("Assets/koi.ktx").SeenError);
        Bake("encode", Koi, "-o Assets --max-size 16 --bottom-first --format astc-6x5");
        Mentions("another --format", Import("Assets/koi.ktx").SeenError);
        Bake("split", Koi, "-o Assets --max-size 16 --bottom-first");
        Mentions("texelfit shaders", Import("Assets/koi_S.ktx").SeenWarning);
        File.Delete("Assets/koi_A.ktx");
        Mentions("koi_A.ktx", Import("Assets/koi_S.ktx").SeenError);

        byte[] whole = File.ReadAllBytes("Assets/koi_S.ktx");
        for (int length = 0; length < whole.Length; ++length) Refusal(() => new KtxFile(whole.Take(length).ToArray()));
    }

    public static void OtherPeoplesFilesAreLeftToUnity()
    {
        Bake("split", Koi, "-o Assets --max-size 16 --engine unity");
        byte[] ktx = File.ReadAllBytes("Assets/koi_S.ktx");
        ktx[Array.IndexOf(ktx, (byte)'f')] = (byte)'g';  // in the notes' key
        File.WriteAllBytes("Assets/other.ktx", ktx);
        File.WriteAllText("Assets/other.fnt", "info size=12");
        File.WriteAllText("Assets/other.material.json", "{}");
        foreach (string path in Directory.GetFiles("Assets", "other.*")) Equal(null, Import(path));
        Equal(true, ImportsAsSrgb(Koi));
    }
}
