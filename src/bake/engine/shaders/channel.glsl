// From a BMFont chnl: 4 is red, 2 green, 1 blue and 8 alpha. 0 and 15 select none.
vec4 tf_channel(float chnl) { return step(abs(chnl - vec4(4.0, 2.0, 1.0, 8.0)), vec4(0.5, 0.5, 0.5, 0.5)); }
