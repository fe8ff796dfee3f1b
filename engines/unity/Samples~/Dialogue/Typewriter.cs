using System.Collections;
using System.Globalization;
using UnityEngine;

namespace Texelfit.Samples
{
    /// <summary>Reveals the text of a PackedText letter by letter.</summary>
    [RequireComponent(typeof(PackedText))]
    public sealed class Typewriter : MonoBehaviour
    {
        public float secondsPerLetter = 0.05f;

        IEnumerator Start()
        {
            var label = GetComponent<PackedText>();
            var whole = new StringInfo(label.Text);
            var pause = new WaitForSeconds(secondsPerLetter);
            for (int count = 1; count <= whole.LengthInTextElements; ++count)
            {
                label.Text = whole.SubstringByTextElements(0, count);
                yield return pause;
            }
        }
    }
}
