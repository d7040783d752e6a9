find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

# clang warns of doctest's __COUNTER__ and <ciso646>, and of RapidCheck's aligned_storage. As a
# target of their own, these options come after the warnings.
add_library(library_allowances INTERFACE)
target_compile_options(library_allowances INTERFACE
    $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions -Wno-cpp -Wno-deprecated-declarations>)

# One program holds all the tests. CTest runs each folder's by themselves.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(scanline_tests ${sources} ../src/cli/heap_count.cpp)
target_include_directories(scanline_tests PRIVATE . ../src)
target_compile_definitions(scanline_tests PRIVATE
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(scanline_tests PRIVATE
    scanline_authoring scanline_debug
    doctest::doctest fmt::fmt hwy::hwy nlohmann_json::nlohmann_json rapidcheck
    X11::X11 scanline_warnings library_allowances)
add_dependencies(scanline_tests scanline)
# X11 defines macros with everyday names, and doctest's implementation must come first.
set_source_files_properties(support/desktop.cpp support/main.cpp ../src/cli/heap_count.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The time goes in the game's code, so optimising the tests would only slow the build.
target_compile_options(scanline_tests PRIVATE -O0)

file(GLOB tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.cpp)
foreach(test IN LISTS tests)
    string(REPLACE "_test.cpp" "" name ${test})
    add_test(NAME ${name} COMMAND scanline_tests --source-file=*/tests/${test})
    set_tests_properties(${name} PROPERTIES
        FAIL_REGULAR_EXPRESSION "assertions: +0 " TIMEOUT 600)
endforeach()

if(SCANLINE_FUZZ)
    add_executable(scanline_fuzzer support/fuzz_target.cpp)
    target_include_directories(scanline_fuzzer PRIVATE . ../src)
    # Coverage slows all that it measures, so it is taken of the readers alone.
    target_compile_options(scanline_content PRIVATE -fsanitize=fuzzer-no-link)
    target_link_libraries(scanline_fuzzer PRIVATE scanline_content)
    target_link_options(scanline_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
