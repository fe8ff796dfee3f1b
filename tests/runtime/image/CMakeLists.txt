texelfit_test(image texelfit_image)
