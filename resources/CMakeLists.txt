# Everything in this folder's subfolders is compiled in, under the same path: :/lessons/..., :/art/..., :/icons/...
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.windfall *.ui *.svg *.png)
list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")

# Each translations/windfall_CODE.ts is a language, at :/translations/windfall_CODE.qm.
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/windfall_*.ts)
foreach(language IN LISTS languages)
    cmake_path(GET language STEM name)
    set(released ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${released} COMMAND Qt6::lrelease -silent ${language} -qm ${released}
        DEPENDS ${language} VERBATIM)
    list(APPEND files "<file alias=\"translations/${name}.qm\">${released}</file>")
endforeach()

list(JOIN files "\n" entries)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource prefix=\"/\">\n@entries@\n</qresource></RCC>\n" @ONLY)
qt_add_resources(compiled ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc)

# An object library, since a linker drops resources from a static one. Link each executable to it directly.
add_library(windfall_resources OBJECT ${compiled})
target_link_libraries(windfall_resources PUBLIC Qt6::Core)
