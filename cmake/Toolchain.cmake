# Compiler settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${WINDFALL_WARNINGS_AS_ERRORS})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include_directories(${PROJECT_SOURCE_DIR})

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    message(FATAL_ERROR "Windfall needs the vector types of GCC or Clang. On Windows, use MinGW or clang-cl.")
endif()

# Fused multiply-adds would make a replay depend on how the optimiser arranged the code.
if(MSVC) # clang-cl
    add_compile_options(/W4 -Wshadow /clang:-ffp-contract=off)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(WIN32)
    # Without these, Windows' headers define min and max, and hide M_PI.
    add_compile_definitions(NOMINMAX _USE_MATH_DEFINES)
endif()
if(MINGW)
    # Eigen's templates need more sections than a plain object file holds.
    add_compile_options(-Wa,-mbig-obj)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # The sloppiness lets ccache work with precompiled headers; the base folder lets clones share results.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        ${CCACHE})
endif()

# Collects a folder's sources, so that a new file needs no edit here.
function(windfall_sources variable)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp *.h *.ui)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()
