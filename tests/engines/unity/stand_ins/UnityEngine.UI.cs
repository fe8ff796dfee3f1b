// The members of uGUI that the package uses. See UnityEngine.cs.
using System.Collections.Generic;

namespace UnityEngine.UI
{
    public interface ILayoutElement
    {
        void CalculateLayoutInputHorizontal();
        void CalculateLayoutInputVertical();
        float minWidth { get; }
        float maxWidth { get; }
        float preferredWidth { get; }
        float flexibleWidth { get; }
        float minHeight { get; }
        float maxHeight { get; }
        float preferredHeight { get; }
        float flexibleHeight { get; }
        int layoutPriority { get; }
    }

    public class VertexHelper
    {
        public readonly List<Vector3> SeenPositions = new List<Vector3>();
        public readonly List<Vector4> SeenUvs = new List<Vector4>();
        public void Clear() { SeenPositions.Clear(); SeenUvs.Clear(); }
        public void AddVert(Vector3 position, Color32 color, Vector4 uv0) { SeenPositions.Add(position); SeenUvs.Add(uv0); }
        public void AddTriangle(int idx0, int idx1, int idx2) { }
    }

    public abstract class Graphic : MonoBehaviour
    {
        public virtual Color color { get; set; }
        public RectTransform rectTransform { get; } = new RectTransform();
        public virtual Texture mainTexture => null;
        public virtual Material defaultMaterial => null;
        public virtual void SetAllDirty() { }
        public virtual void SetLayoutDirty() { }
        public virtual void SetVerticesDirty() { }
        public Rect GetPixelAdjustedRect() => rectTransform.rect;
        public Vector2 PixelAdjustPoint(Vector2 point) => point;
        public void SeenMesh(VertexHelper mesh) => OnPopulateMesh(mesh);
        protected virtual void OnPopulateMesh(VertexHelper vh) { }
    }

    public abstract class MaskableGraphic : Graphic { }
    public class RawImage : MaskableGraphic { public Texture texture { get; set; } }
}
