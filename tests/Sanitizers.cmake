# The settings of the preset "sanitize", for Clang. Any report ends the program. See docs/testing.md.

set(WINDFALL_SANITIZED ON)

add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
    -gline-tables-only -gdwarf-4 "SHELL:-Xclang -fno-pch-timestamp")
add_compile_definitions(_GLIBCXX_ASSERTIONS EIGEN_NO_DEBUG)
add_link_options(-fsanitize=address,undefined)
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

function(windfall_tune_sanitized_targets)
    # Only what computes is optimised, since instrumented code is slow to compile.
    target_compile_options(windfall_physics PRIVATE -O1)
    target_compile_options(windfall_app PRIVATE -O1)

    # The fuzzer steers by the branches of the readers. Counting those of the solvers would only slow them.
    set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table)
    target_compile_options(windfall_app PRIVATE ${coverage})
    file(GLOB readers physics/model/*.cpp physics/elements/*.cpp)
    set_source_files_properties(${readers} TARGET_DIRECTORY windfall_physics PROPERTIES COMPILE_OPTIONS ${coverage})
endfunction()
cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR} CALL windfall_tune_sanitized_targets)
