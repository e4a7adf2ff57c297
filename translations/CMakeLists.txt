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

# The target check_translations lists what each language lacks.
add_executable(compare_translations CompareTranslations.cpp)
target_link_libraries(compare_translations PRIVATE windfall_app)
set(extracted ${CMAKE_CURRENT_BINARY_DIR}/extracted_en.ts)
add_custom_target(check_translations
    COMMAND ${CMAKE_COMMAND} -E rm -f ${extracted}
    COMMAND ${lupdate} -ts ${extracted}
    COMMAND compare_translations ${extracted} ${languages}
    VERBATIM)
add_dependencies(check_translations lesson_text)

if(BUILD_TESTING)
    add_test(NAME ExtractionTest COMMAND ${CMAKE_COMMAND} "-DLUPDATE=${lupdate}"
        -DOUTPUT=${extracted} -P ${PROJECT_SOURCE_DIR}/tests/ExtractionTest.cmake)
    add_test(NAME TranslationsTest COMMAND compare_translations ${extracted} ${languages})
    set_tests_properties(ExtractionTest PROPERTIES FIXTURES_SETUP extraction)
    set_tests_properties(TranslationsTest PROPERTIES FIXTURES_REQUIRED extraction)
    add_test(NAME TranslationFaultsTest COMMAND ${CMAKE_COMMAND} -DCOMPARE=$<TARGET_FILE:compare_translations>
        -P ${PROJECT_SOURCE_DIR}/tests/translations/FaultsTest.cmake)
endif()
