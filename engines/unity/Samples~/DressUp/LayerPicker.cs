using UnityEngine;
using UnityEngine.UI;

namespace Texelfit.Samples
{
    /// <summary>
    /// Shows a character in a RawImage and changes one layer. Call NextImage from a Button, and SetHue
    /// from a Slider.
    /// </summary>
    public sealed class LayerPicker : MonoBehaviour
    {
        public LayeredTexture character;
        public RawImage portrait;
        public string layer = "hair";

        int shown;

        public void NextImage()
        {
            string[] options = character.Layers.Look.Options(layer).all;
            shown = (shown + 1) % options.Length;
            character.SetImage(layer, options[shown]);
        }

        public void SetHue(float hue) => character.SetTint(layer, Color.HSVToRGB(hue, 0.6f, 0.9f));

        void Start()
        {
            character.Finish();
            portrait.texture = character.Texture;
        }
    }
}
