#include "UnityCG.cginc"
//@include unity_color_space.cginc

//@include ink.glsl

struct Vertex {
  float4 position : POSITION;
  float4 color : COLOR;
  float2 uv : TEXCOORD0;
};

struct Fragment {
  float4 position : SV_POSITION;
  float4 color : COLOR;
  float4 uv_place : TEXCOORD0;  // zw is the position in object space, for clipping
//@if packed
  float4 channel : TEXCOORD1;
//@end
};

Fragment tf_fragment(Vertex vertex) {
  Fragment result = (Fragment)0;
  result.position = UnityObjectToClipPos(vertex.position);
  result.color = vertex.color;
  result.uv_place = float4(vertex.uv, vertex.position.xy);
  return result;
}

float4 tf_shade(Fragment pixel) {
//@if packed
  return tf_ink(pixel.uv_place.xy, pixel.color, pixel.channel);
//@else
  return tf_ink(pixel.uv_place.xy, pixel.color);
//@end
}
