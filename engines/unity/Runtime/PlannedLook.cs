using UnityEngine;

namespace Texelfit
{
    /// <summary>
    /// Draws a mesh with a plan's materials, and changes its live layers for this renderer alone.
    /// It needs no native library.
    /// </summary>
    [AddComponentMenu("Texelfit/Planned Look")]
    public sealed class PlannedLook : MonoBehaviour
    {
        public LookPlan plan;
        [Tooltip("Its materials are replaced. Its mesh needs to be one submesh, which each pass draws again.")]
        public Renderer target;

        MaterialPropertyBlock block;

        /// <summary>Alpha is the layer's opacity, so 0 hides it.</summary>
        public void SetTint(string layer, Color tint)
        {
            LookPlan.Layer found = plan.Find(layer);
            // A vector, because Unity would convert a colour by the project's space, not the look's.
            BlockOf(found).SetVector(found.tintName, plan.linear ? tint.linear : tint);
            target.SetPropertyBlock(block, found.pass);
        }

        /// <summary>The option is an image's path as the look file has it.</summary>
        public void SetImage(string layer, string option)
        {
            LookPlan.Layer found = plan.Find(layer);
            LookPlan.Option chosen = found.options[found.optionNames.IndexOf(option)];
            MaterialPropertyBlock values = BlockOf(found);
            for (int index = 0; index < chosen.textures.Length; ++index)
                values.SetTexture(chosen.textureNames[index], chosen.textures[index]);
            for (int index = 0; index < chosen.vectors.Length; ++index)
                values.SetVector(chosen.vectorNames[index], chosen.vectors[index]);
            target.SetPropertyBlock(values, found.pass);
        }

        void Reset() => target = GetComponent<Renderer>();

        void Start() => UseMaterials();

        void UseMaterials()
        {
            if (block != null) return;
            target.sharedMaterials = plan.passes;
            block = new MaterialPropertyBlock();
        }

        MaterialPropertyBlock BlockOf(LookPlan.Layer layer)
        {
            UseMaterials();
            target.GetPropertyBlock(block, layer.pass);
            return block;
        }
    }
}
