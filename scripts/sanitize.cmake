# The toolchain of the sanitize preset: clang, on the C++ library of the g++ that builds the game.
execute_process(COMMAND sh -c [[${CXX:-g++} -print-libgcc-file-name]]
    OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_folder)

set(CMAKE_CXX_COMPILER clang++-22)
string(JOIN " " CMAKE_CXX_FLAGS_INIT
    --gcc-install-dir=${gcc_folder}
    -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -DSCANLINE_SANITIZED
    -fsanitize=address,undefined -fno-sanitize-recover=all)

# Optimising these takes longer than it saves their tests.
set(scanline_unoptimised scanline scanline_authoring scanline_debug scanline_game_mode)
