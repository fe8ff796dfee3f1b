using System.IO;
using System.Linq;
using Texelfit;
using UnityEngine;
using static Harness;

static class PlanTests
{
    const string Description = "Assets/face.material.json";

    static PlannedLook Planned(string strategy, string moreKeys = "")
    {
        File.WriteAllText("face.toml", $@"
            [[layer]]
            image = '{Game}/looks/art/skin.png'
            [[layer]]
            name = '嘴'
            image = '{Game}/looks/art/mouth_smile.png'
            options = ['{Game}/looks/art/mouth_cat.png']
            tint = '#ff0000'
            live = true
            {moreKeys}");
        Bake("plan", "face.toml", $"-o Assets --engine unity {strategy}");
        return new PlannedLook { plan = Imported<LookPlan>(Description), target = new Renderer() };
    }

    public static void EachPassGetsItsMaterialAndItsOwnChanges()
    {
        PlannedLook look = Planned("--samplers 1 --strategy passes");
        string cat = look.plan.Find("嘴").optionNames.all[1];
        Equal(0, GarbageOf(() =>
        {
            look.SetTint("嘴", new Color(0, 1, 0, 0.5f));
            look.SetImage("嘴", cat);
        }));

        Material[] materials = look.target.sharedMaterials;
        Equal("Texelfit/Looks/face.pass0 Texelfit/Looks/face.pass1", string.Join(" ", materials.Select(material => material.shader.name)));
        Equal<object>(new Vector4(1, 0, 0, 1), materials[1].Seen["_LookTint1"]);
        Equal(false, ImportsAsSrgb(((Texture)materials[1].Seen["_LookTex0"]).name));
        Equal(new Vector4(0, 1, 0, 0.5f), look.target.SeenBlocks[1].SeenVectors["_LookTint1"]);
        Equal("Assets/face.pass1.tex0.option1.png", look.target.SeenBlocks[1].SeenTextures["_LookTex0"].name);
        Equal(0, look.target.SeenBlocks[0].SeenVectors.Count);
    }

    public static void ATintKeepsTheLayersOpacityAndVisibility()
    {
        PlannedLook look = Planned("--samplers 4", "opacity = 0.2\nvisible = false");
        look.SetTint("嘴", new Color(0, 1, 0, 1));
        Equal(new Vector4(0, 1, 0, 0), look.target.SeenBlocks[0].SeenVectors["_LookTint1"]);
        look.SetImage("嘴", look.plan.Find("嘴").optionNames.all[1]);
        Equal(new Vector4(0, 1, 0, 0.2f), look.target.SeenBlocks[0].SeenVectors["_LookTint1"]);
    }

    public static void AnOptionInAnAtlasMovesAVector()
    {
        PlannedLook look = Planned("--samplers 4 --strategy packed");
        string[] options = look.plan.Find("嘴").optionNames.all;
        for (int index = 0; index < 2; ++index)
        {
            look.SetImage("嘴", options[index]);
            Equal(index == 0, look.target.SeenBlocks[0].SeenVectors["_LookOption1"].Equals(look.plan.passes[0].Seen["_LookOption1"]));
        }

        string text = File.ReadAllText(Description);
        File.WriteAllText(Description, "\uFEFF" + text.Replace("\n", "\r\n"));
        Equal(null, Import(Description).SeenError);
        File.WriteAllText(Description, text.Replace("\"uniforms\": {", "\"uniforms\": {\"_Mine\": null,"));
        Mentions("four numbers", Import(Description).SeenError);
        File.WriteAllText(Description, text.Substring(0, text.Length - 40));
        Mentions("`texelfit plan`", Import(Description).SeenError);
    }
}
