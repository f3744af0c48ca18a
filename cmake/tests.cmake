# One executable for each file in tests/core, tests/native and tests/fuzz, named FOLDER-FILE.

function(wayfront_add_programs folder out_targets)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp)
  set(targets "")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${folder}-${name} ${source})
    target_link_libraries(${folder}-${name} PRIVATE wayfront::core ${ARGN})
    target_compile_definitions(${folder}-${name} PRIVATE WAYFRONT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    list(APPEND targets ${folder}-${name})
  endforeach()
  set(${out_targets} ${targets} PARENT_SCOPE)
endfunction()

wayfront_add_programs(native tools)

if(NOT WAYFRONT_TESTS)
  return()
endif()

enable_testing()
find_package(Catch2 3 REQUIRED)
wayfront_add_programs(core tests Catch2::Catch2WithMain)
foreach(test IN LISTS tests)
  add_test(NAME ${test} COMMAND ${test} --rng-seed 1 --order decl WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

if(NOT WAYFRONT_SANITIZE)
  return()
endif()

include(CheckCXXSourceCompiles)
block(PROPAGATE WAYFRONT_HAS_LIBFUZZER)
  set(CMAKE_REQUIRED_FLAGS -fsanitize=fuzzer)
  check_cxx_source_compiles(
    [[extern "C" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }]] WAYFRONT_HAS_LIBFUZZER)
endblock()
if(NOT WAYFRONT_HAS_LIBFUZZER)
  message(WARNING "The fuzzers are left out, because this compiler has no libFuzzer.")
  return()
endif()

# Coverage guides the fuzzers but slows the searches, so only the code that reads text has it.
set(reader_sources ${core_sources})
list(FILTER reader_sources INCLUDE REGEX "/core/(formats/|heuristics/formula)[^/]*$")
set_source_files_properties(${reader_sources} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

wayfront_add_programs(fuzz fuzzers)
foreach(fuzzer IN LISTS fuzzers)
  target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)

  # -seed_inputs only reads the seeds, where a corpus folder would be written to.
  string(REPLACE "fuzz-" "${PROJECT_SOURCE_DIR}/tests/fuzz/" stem ${fuzzer})
  file(GLOB seeds CONFIGURE_DEPENDS ${stem}/*)
  list(JOIN seeds "," seeds)
  set(flags -seed=1 -runs=50000 -max_len=512 -verbosity=0)
  if(seeds)
    list(APPEND flags -seed_inputs=${seeds})
  endif()
  if(EXISTS ${stem}.dict)
    list(APPEND flags -dict=${stem}.dict)
  endif()
  add_test(NAME ${fuzzer} COMMAND ${fuzzer} ${flags})
endforeach()
