//@if pair
[NoScaleOffset] _AlphaTex ("Alpha (sRGB off)", 2D) = "white" {}
//@end
//@if stacked
[Toggle] _ColorOnTop ("Colour is the upper half", Float) = 1
//@end
//@if outline
_OutlineColor ("Outline", Color) = (0, 0, 0, 1)
//@end
