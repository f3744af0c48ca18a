cmake_minimum_required(VERSION 3.25)
project(wayfront LANGUAGES CXX)

option(WAYFRONT_TESTS "Build the tests, which need Catch2 3" ${PROJECT_IS_TOP_LEVEL})
option(WAYFRONT_SANITIZE "Build with ASan and UBSan, and with the fuzzers where libFuzzer exists" OFF)

# The project has no C++ modules, and scanning for them would run each file through the compiler twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()
if(WAYFRONT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/table.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  list(FILTER core_sources EXCLUDE REGEX "/core/game/[^/]*$")
endif()
add_library(wayfront_core STATIC ${core_sources})
add_library(wayfront::core ALIAS wayfront_core)
target_include_directories(wayfront_core PUBLIC core ${generated_dir})
target_compile_features(wayfront_core PUBLIC cxx_std_23)
# A fused multiply-add rounds differently, and one scene must give one trace on every processor.
target_compile_options(wayfront_core PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(cmake/wasm.cmake)
  include(cmake/grid-wasm.cmake)
elseif(PROJECT_IS_TOP_LEVEL OR WAYFRONT_TESTS)
  include(cmake/tests.cmake)
endif()
