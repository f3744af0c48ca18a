# The grid for games as grid.wasm, with no JavaScript of Emscripten's. It compiles the little of the core that it
# needs for itself, all for speed, so a change to the rest never links it again.

file(GLOB game_sources CONFIGURE_DEPENDS core/game/*.cpp wasm/grid/*.cpp)
add_executable(wayfront_grid ${game_sources} core/world/jump_table.cpp)
set_target_properties(wayfront_grid PROPERTIES OUTPUT_NAME grid SUFFIX .wasm)
target_include_directories(wayfront_grid PRIVATE core ${generated_dir})
target_compile_features(wayfront_grid PRIVATE cxx_std_23)
target_compile_options(wayfront_grid PRIVATE -O2 -msimd128 -fno-exceptions -fno-rtti -ffp-contract=off)
target_link_options(wayfront_grid PRIVATE
  -O2
  -msimd128
  --no-entry
  -sSTANDALONE_WASM
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_HEAP=1MB
  -sMAXIMUM_MEMORY=4GB
  -Wno-version-check)
