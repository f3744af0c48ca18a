# The core and its bindings as core.js, core.wasm and core.d.ts.

file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS wasm/*.cpp)
list(FILTER binding_sources EXCLUDE REGEX "/wasm/grid/[^/]*$")
add_executable(wayfront_wasm ${binding_sources})
set_target_properties(wayfront_wasm PROPERTIES OUTPUT_NAME core)
target_link_libraries(wayfront_wasm PRIVATE wayfront::core embind)
target_compile_options(wayfront_core PUBLIC
  -Oz -flto -fwhole-program-vtables -fvirtual-function-elimination -fvisibility=hidden -fno-c++-static-destructors
  -msimd128 -fno-exceptions -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
# -Oz inlines next to nothing, which the searches' loops and queues cannot afford.
set(searching_sources ${core_sources})
list(FILTER searching_sources INCLUDE REGEX "/core/(algorithms/|frontier/|search/listed_search|spaces/puzzle_space)")
set_source_files_properties(${searching_sources} PROPERTIES COMPILE_OPTIONS -Os)

add_custom_command(TARGET wayfront_wasm POST_BUILD
  COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/pack.cmake VERBATIM)

target_link_options(wayfront_wasm PRIVATE
  -Oz
  -flto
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
  # No eval, so that a host page's policy needs only 'wasm-unsafe-eval'.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT
  # The pinned Emscripten and Binaryen work together, but are not the pair that was released together.
  -Wno-version-check)
