cmake_minimum_required(VERSION 4.4)
project(ScanlineGP VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "A pseudo-3D road racer")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Scanline GP needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Within the prefix. The program finds it from its own place, so an installation can be moved.
set(scanline_data share/scanline)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenAL REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(Threads REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(X11 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# A fused multiply-add rounds differently, and a race must be the same on every compiler.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Debian 12's own C++ library is older than GCC 16's, and the game and its tests must run there. The
# copy is hidden, so that SFML and the graphics driver keep to the system's.
add_link_options("$<$<CXX_COMPILER_ID:GNU>:-static-libstdc++;LINKER:--exclude-libs,ALL>")

add_library(scanline_warnings INTERFACE)
target_compile_options(scanline_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Werror)

add_subdirectory(src)
add_subdirectory(assets/package)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
