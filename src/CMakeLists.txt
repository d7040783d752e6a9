# One target a module. A module's sources are all those in its folder.
function(scanline_module name)
    cmake_parse_arguments(PARSE_ARGV 1 MODULE "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(TRANSFORM MODULE_USES PREPEND scanline_)
    add_library(scanline_${name} STATIC ${sources})
    target_include_directories(scanline_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(scanline_${name}
        PUBLIC ${MODULE_USES}
        PRIVATE ${MODULE_LIBRARIES} scanline_warnings)
endfunction()

add_library(scanline_core INTERFACE)
target_include_directories(scanline_core INTERFACE ${PROJECT_SOURCE_DIR}/include)

scanline_module(track USES core)
scanline_module(sim USES track)
scanline_module(rules USES sim)
scanline_module(raster USES core LIBRARIES hwy::hwy utf8cpp Threads::Threads)
scanline_module(audio USES core LIBRARIES PkgConfig::stb)
scanline_module(input USES core)
scanline_module(view USES sim raster audio LIBRARIES fmt::fmt)
scanline_module(content USES rules view input
    LIBRARIES fmt::fmt nlohmann_json::nlohmann_json PkgConfig::spng utf8cpp
        Threads::Threads ZLIB::ZLIB)
set_source_files_properties(content/files.cpp
    PROPERTIES COMPILE_DEFINITIONS SCANLINE_DATA="${scanline_data}")
scanline_module(game_mode USES content LIBRARIES fmt::fmt)
scanline_module(platform USES raster audio input
    LIBRARIES sfml-graphics sfml-audio OpenAL::OpenAL OpenGL::GL X11::X11 X11::Xrandr)
scanline_module(authoring USES game_mode LIBRARIES fmt::fmt)
scanline_module(debug USES game_mode LIBRARIES fmt::fmt)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(scanline ${cli_sources})
target_link_libraries(scanline
    PRIVATE scanline_authoring scanline_debug scanline_platform
    CLI11::CLI11 fmt::fmt scanline_warnings)
target_compile_definitions(scanline PRIVATE SCANLINE_VERSION="${PROJECT_VERSION}")

# A toolchain file may name some.
foreach(target IN LISTS scanline_unoptimised)
    target_compile_options(${target} PRIVATE -O0)
endforeach()

# The game looks for its data beside the program.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)

# These cannot share a translation unit: Highway includes its file again, and the others' libraries
# define macros with everyday names, or are slow to compile.
set_source_files_properties(raster/kernels.cpp audio/ogg_stream.cpp platform/blitter.cpp
    platform/display.cpp cli/options.cpp cli/heap_count.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
