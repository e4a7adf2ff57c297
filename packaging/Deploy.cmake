# Windows and macOS: a program with an icon and no console, and Qt installed beside it.
set_target_properties(windfall PROPERTIES
    WIN32_EXECUTABLE ON
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME Windfall
    MACOSX_BUNDLE_GUI_IDENTIFIER invalid.windfall.Windfall
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    MACOSX_BUNDLE_ICON_FILE windfall.icns)

if(APPLE)
    target_sources(windfall PRIVATE icons/windfall.icns)
    set_source_files_properties(icons/windfall.icns
        TARGET_DIRECTORY windfall PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
else()
    target_sources(windfall PRIVATE icons/windfall.rc windows/Console.cpp)
    # windeployqt copies only Qt's libraries.
    get_target_property(muparser_type muparser::muparser TYPE)
    if(muparser_type STREQUAL SHARED_LIBRARY)
        install(IMPORTED_RUNTIME_ARTIFACTS muparser::muparser)
    endif()
endif()

# Qt renamed this argument in 6.5.
if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET windfall FILENAME_VARIABLE deploy_qt)
else()
    qt_generate_deploy_app_script(TARGET windfall OUTPUT_SCRIPT deploy_qt)
endif()
install(SCRIPT ${deploy_qt})
