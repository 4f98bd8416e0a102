file(GLOB bundled CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} samples/*.csv lessons/*.svml icons/*.svg)
qt_add_resources(svmx-core bundled PREFIX / FILES ${bundled})
