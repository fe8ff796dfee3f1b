// Stands in for Unity's include under glslang. The tests' meshes are in clip space already.
float4 UnityObjectToClipPos(float4 position) { return float4(position.xyz, 1.0); }
