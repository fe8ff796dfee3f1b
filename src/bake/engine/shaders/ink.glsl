//@include color.glsl

uniform sampler2D u_texture;
//@if coverage

float tf_coverage(vec4 texel) { return ${coverage}; }
//@end

//@if font
//@include font.glsl
//@else
//@include sprite.glsl
//@end
