using System.Linq;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Texelfit.Editor
{
    /// <summary>Gives a material for each pass. Blending and depth are in the passes' shaders.</summary>
    [ScriptedImporter(1, null, new[] { "json" })]
    public sealed class PlanImporter : BakedImporter
    {
        protected override Object Import(string path)
        {
            PlanFile file = PlanFile.Read(path);
            var plan = ScriptableObject.CreateInstance<LookPlan>();
            plan.linear = file.space == "linear";
            plan.passes = file.passes.Select(AddPass).ToArray();
            plan.layerNames = new Names { all = file.layers.Select(layer => layer.name).ToArray() };
            plan.layers = file.layers.Select(ToLayer).ToArray();
            return plan;
        }

        Material AddPass(PlanFile.Pass pass, int index)
        {
            var material = new Material(LoadBeside<Shader>(pass.Shader));
            foreach (var texture in pass.textures) material.SetTexture(texture.Key, LoadBeside<Texture2D>(texture.Value));
            foreach (var uniform in pass.uniforms) material.SetVector(uniform.Key, ToVector(uniform.Value));
            return Add($"pass {index}", material);
        }

        LookPlan.Layer ToLayer(PlanFile.Layer layer) => new LookPlan.Layer
        {
            pass = layer.pass,
            tintName = layer.tint,
            color = ToVector(layer.color),
            opacity = layer.opacity,
            visible = layer.visible,
            optionNames = new Names { all = layer.options.Select(option => option.name).ToArray() },
            options = layer.options.Select(ToOption).ToArray(),
        };

        LookPlan.Option ToOption(PlanFile.Option option) => new LookPlan.Option
        {
            textureNames = option.textures.Keys.ToArray(),
            textures = option.textures.Values.Select(LoadBeside<Texture2D>).ToArray(),
            vectorNames = option.uniforms.Keys.ToArray(),
            vectors = option.uniforms.Values.Select(ToVector).ToArray(),
        };

        T LoadBeside<T>(string name) where T : Object => Load<T>(Paths.Beside(Context.assetPath, name));

        static Vector4 ToVector(float[] parts) => parts?.Length == 4
            ? new Vector4(parts[0], parts[1], parts[2], parts[3])
            : throw new TexelfitException("a uniform is not a list of four numbers");
    }
}
