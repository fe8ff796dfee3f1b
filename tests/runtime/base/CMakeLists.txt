texelfit_test(base texelfit_base)
