//@if outline
uniform vec4 u_outlineColor;

//@end
vec4 tf_glyph(float value, vec4 color) {
//@if outline
  // The lower half of the range fades the outline in; the upper half fades it to the glyph.
  float fill = max(2.0 * value - 1.0, 0.0);
  float opacity = min(2.0 * value, 1.0);
  return mix(tf_premultiply(u_outlineColor), vec4(color.rgb, 1.0), fill) * (opacity * color.a);
//@else
  return tf_premultiply(color) * value;
//@end
}

// `color` is straight, and the result premultiplied.
//@if packed
// `channel` is 1 in the glyph's channel, or all 0 for an icon, which keeps its own colours.
vec4 tf_ink(vec2 uv, vec4 color, vec4 channel) {
  vec4 texel = texture2D(u_texture, uv);
  vec4 icon = tf_premultiply(tf_from_stored(texel)) * color.a;
  return mix(icon, tf_glyph(dot(texel, channel), color), dot(channel, channel));
}
//@else
vec4 tf_ink(vec2 uv, vec4 color) {
  return tf_glyph(tf_coverage(texture2D(u_texture, uv)), color);
}
//@end
