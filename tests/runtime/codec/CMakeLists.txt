texelfit_test(codec texelfit_codec)
