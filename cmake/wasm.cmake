# The core and its bindings as core.js, core.wasm and core.d.ts.

file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS wasm/*.cpp)
add_executable(wayfront_wasm ${binding_sources})
set_target_properties(wayfront_wasm PROPERTIES OUTPUT_NAME core)
target_link_libraries(wayfront_wasm PRIVATE wayfront::core embind)
target_compile_options(wayfront_core PUBLIC -msimd128 -fno-exceptions -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# Every page downloads all of this code, so only what runs for each expansion trades size for speed.
set(fast_sources
  algorithms/textbook frontier/bucket_queue algorithms/jps)
set(balanced_sources
  search/answer algorithms/bidirectional trace/moment trace/recording world/heuristic world/jump_table
  lab/true_costs)
set_source_files_properties(${core_sources} ${binding_sources} PROPERTIES COMPILE_OPTIONS -Oz)
foreach(name IN LISTS balanced_sources)
  set_source_files_properties(core/${name}.cpp PROPERTIES COMPILE_OPTIONS -Os)
endforeach()
foreach(name IN LISTS fast_sources)
  set_source_files_properties(core/${name}.cpp PROPERTIES COMPILE_OPTIONS -O3)
endforeach()

target_link_options(wayfront_wasm PRIVATE
  -Os
  -msimd128
  -fno-rtti
  --no-entry
  --emit-tsd=core.d.ts
  # The minimal runtime takes the wasm from its caller, and has no code to fetch it.
  -sMINIMAL_RUNTIME
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  -sTEXTDECODER=2
  -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_HEAP=1MB
  -sMAXIMUM_MEMORY=4GB
  # Functions that are merged into their one caller compress worse.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  # No eval, so that a host page's policy needs only 'wasm-unsafe-eval'.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  # The pinned Emscripten and Binaryen work together, but are not the pair that was released together.
  -Wno-version-check)

# It comes after embind, whose functions it replaces.
target_link_libraries(wayfront_wasm PRIVATE --js-library=${PROJECT_SOURCE_DIR}/wasm/unused.js)
set_target_properties(wayfront_wasm PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/wasm/unused.js)
