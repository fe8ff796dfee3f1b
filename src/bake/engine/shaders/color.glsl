vec3 tf_to_linear(vec3 color) {
  vec3 curve = pow((color + 0.055) / 1.055, vec3(2.4, 2.4, 2.4));
  return mix(color / 12.92, curve, step(0.04045, color));
}

vec3 tf_to_gamma(vec3 color) {
  vec3 curve = 1.055 * pow(color, vec3(1.0, 1.0, 1.0) / 2.4) - 0.055;
  return mix(color * 12.92, curve, step(0.0031308, color));
}

// Between the values in a file and the renderer's, which are light when TF_LINEAR is defined.
#ifdef TF_LINEAR
vec4 tf_from_stored(vec4 color) { return vec4(tf_to_linear(color.rgb), color.a); }
vec4 tf_to_stored(vec4 color) { return vec4(tf_to_gamma(color.rgb), color.a); }
#else
vec4 tf_from_stored(vec4 color) { return color; }
vec4 tf_to_stored(vec4 color) { return color; }
#endif

vec4 tf_premultiply(vec4 color) { return vec4(color.rgb * color.a, color.a); }
vec4 tf_unpremultiply(vec4 color) { return vec4(min(color.rgb / max(color.a, 0.0001), 1.0), color.a); }
//@if premultiplied

// Colour was multiplied by alpha as stored, so that is where it is divided.
vec4 tf_straighten(vec4 color) { return tf_from_stored(tf_unpremultiply(tf_to_stored(color))); }
//@end
