#if !defined(UNITY_COLORSPACE_GAMMA) && !defined(TF_LINEAR)
#define TF_LINEAR
#endif
