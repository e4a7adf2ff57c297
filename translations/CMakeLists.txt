# Every build extracts the text of lessons and scenes into lessons.ts.
add_executable(extract_data ExtractData.cpp)
target_link_libraries(extract_data PRIVATE windfall_app windfall_resources)
set(data ${CMAKE_CURRENT_BINARY_DIR}/lessons.ts)
add_custom_command(OUTPUT ${data}
    COMMAND extract_data ${data}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${data} ${CMAKE_CURRENT_SOURCE_DIR}/lessons.ts
    DEPENDS extract_data
    COMMENT "Extracting the text of lessons and scenes"
    VERBATIM)
add_custom_target(lesson_text ALL DEPENDS ${data})

# The target update_translations merges that, and the strings of all code and forms, into each language's file.
set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -extensions cpp,h,ui
    -tr-function-alias QT_TRANSLATE_NOOP+=TRANSLATABLE -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/physics ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/ui
    ${PROJECT_SOURCE_DIR}/resources ${data})
file(GLOB languages CONFIGURE_DEPENDS windfall_*.ts)
add_custom_target(update_translations COMMAND ${lupdate} -ts ${languages} VERBATIM)
add_dependencies(update_translations lesson_text)

if(BUILD_TESTING)
    add_test(NAME ExtractionTest COMMAND ${CMAKE_COMMAND} "-DLUPDATE=${lupdate}"
        -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/extracted_en.ts -P ${PROJECT_SOURCE_DIR}/tests/ExtractionTest.cmake)
endif()
