// W3C Compositing and Blending Level 1. `sum` is premultiplied, and `layer` straight.
vec4 tf_normal(vec4 sum, vec4 layer) { return mix(sum, vec4(layer.rgb, 1.0), layer.a); }
//@if erase
vec4 tf_erase(vec4 sum, vec4 layer) { return sum * (1.0 - layer.a); }
//@end
//@if mixes

vec3 tf_backdrop(vec4 sum) { return tf_unpremultiply(sum).rgb; }
vec3 tf_screened(vec3 under, vec3 over) { return under + over - under * over; }

// A mode shows only as far as there is a backdrop.
vec4 tf_mixed(vec4 sum, vec4 layer, vec3 color) {
  return tf_normal(sum, vec4(mix(layer.rgb, color, sum.a), layer.a));
}
//@end
//@if multiply

vec4 tf_multiply(vec4 sum, vec4 layer) { return tf_mixed(sum, layer, tf_backdrop(sum) * layer.rgb); }
//@end
//@if screen

vec4 tf_screen(vec4 sum, vec4 layer) { return tf_mixed(sum, layer, tf_screened(tf_backdrop(sum), layer.rgb)); }
//@end
//@if add

vec4 tf_add(vec4 sum, vec4 layer) { return tf_mixed(sum, layer, min(tf_backdrop(sum) + layer.rgb, 1.0)); }
//@end
//@if darken

vec4 tf_darken(vec4 sum, vec4 layer) { return tf_mixed(sum, layer, min(tf_backdrop(sum), layer.rgb)); }
//@end
//@if lighten

vec4 tf_lighten(vec4 sum, vec4 layer) { return tf_mixed(sum, layer, max(tf_backdrop(sum), layer.rgb)); }
//@end
//@if overlay

vec4 tf_overlay(vec4 sum, vec4 layer) {
  vec3 twice = 2.0 * tf_backdrop(sum);
  return tf_mixed(sum, layer, mix(twice * layer.rgb, tf_screened(twice - 1.0, layer.rgb), step(1.0, twice)));
}
//@end
//@if soft_light

vec4 tf_soft_light(vec4 sum, vec4 layer) {
  vec3 under = tf_backdrop(sum);
  vec3 lighter = mix(((16.0 * under - 12.0) * under + 4.0) * under, sqrt(under), step(0.25, under));
  vec3 goal = mix(under * under, lighter, step(0.5, layer.rgb));
  return tf_mixed(sum, layer, mix(under, goal, abs(2.0 * layer.rgb - 1.0)));
}
//@end
