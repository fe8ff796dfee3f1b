using UnityEditor.AssetImporters;
using UnityEngine;

namespace Texelfit.Editor
{
    [ScriptedImporter(1, null, new[] { "fnt" })]
    public sealed class FontImporter : BakedImporter
    {
        [Tooltip("For a font that was baked with --outline.")]
        public Color outlineColor = Color.black;

        protected override Object Import(string path)
        {
            var file = new FontFile(path);
            var font = ScriptableObject.CreateInstance<PackedFont>();
            font.metrics = file.metrics;
            font.page = Load<Texture2D>(file.PagePath);
            string shader = file.Shader();
            if (shader == null) return font;
            font.material = AddMaterial("UI", shader) ?? throw new TexelfitException(NoShader(shader));
            font.material.mainTexture = font.page;
            font.material.SetColor("_OutlineColor", outlineColor);
            return font;
        }
    }
}
