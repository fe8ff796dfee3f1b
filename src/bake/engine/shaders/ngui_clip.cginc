//@if texture_clip
sampler2D _ClipTex;
float4 _ClipRange0;

float tf_clip(float2 place) {
  return tex2D(_ClipTex, (place * _ClipRange0.zw + _ClipRange0.xy) * 0.5 + 0.5).a;
}
//@else
float4 _ClipRange0, _ClipArgs0;
//@if second_panel
float4 _ClipRange1, _ClipArgs1;
//@end
//@if third_panel
float4 _ClipRange2, _ClipArgs2;
//@end

// 0 at a panel's edge, and 1 where its soft border ends.
float tf_depth_in(float2 place, float4 range, float4 args) {
  float2 depth = (1.0 - abs(place * range.zw + range.xy)) * args.xy;
  return min(depth.x, depth.y);
}
//@if second_panel

float tf_depth_in_outer(float2 place, float4 range, float4 args) {
  float2 turned = float2(place.x * args.w - place.y * args.z, place.x * args.z + place.y * args.w);
  return tf_depth_in(turned, range, args);
}
//@end

float tf_clip(float2 place) {
  float depth = tf_depth_in(place, _ClipRange0, _ClipArgs0);
//@if second_panel
  depth = min(depth, tf_depth_in_outer(place, _ClipRange1, _ClipArgs1));
//@end
//@if third_panel
  depth = min(depth, tf_depth_in_outer(place, _ClipRange2, _ClipArgs2));
//@end
  return saturate(depth);
}
//@end
