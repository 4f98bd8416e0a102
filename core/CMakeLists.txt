find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(muparser REQUIRED)
find_package(nanoflann REQUIRED)
find_package(Threads REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)

# The mathematics, which knows nothing of Qt.
file(GLOB_RECURSE numerics CONFIGURE_DEPENDS support/*.cpp plane/*.cpp data/*.cpp simd/*.cpp kernels/*.cpp solver/*.cpp
     models/*.cpp views/*.cpp contours/*.cpp evaluation/*.cpp explanation/*.cpp)
add_library(svmx-numerics STATIC ${numerics})
target_include_directories(svmx-numerics PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(svmx-numerics PUBLIC Threads::Threads PRIVATE Eigen3::Eigen hwy::hwy muparser::muparser
                      nanoflann::nanoflann)

# Projects and files, on QtCore.
file(GLOB_RECURSE documents CONFIGURE_DEPENDS language/*.cpp files/*.cpp tables/*.cpp project/*.cpp settings/*.cpp
     pipeline/*.cpp prose/*.cpp documents/*.cpp lessons/*.cpp maths/*.cpp exports/*.cpp)
add_library(svmx-core STATIC ${documents})
target_include_directories(svmx-core SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(svmx-core PUBLIC svmx-numerics Qt6::Core PRIVATE ${CSV_LIBRARY} PkgConfig::Zip)
target_precompile_headers(svmx-core PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject> <algorithm> <functional>)
if(NOT MSVC)
    target_compile_options(svmx-core PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
