# What `cmake --install` installs on each system. scripts/package makes the packages for Linux.
include(GNUInstallDirs)
install(TARGETS windfall BUNDLE DESTINATION .)

if(WIN32 OR APPLE)
    include(Deploy.cmake)
    return()
endif()

# An installed program still finds a Qt that is outside the system's folders.
set_target_properties(windfall PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/windfall.svg DESTINATION ${icons}/scalable/apps)
foreach(size 48 64 128 256)
    install(FILES icons/${size}.png DESTINATION ${icons}/${size}x${size}/apps RENAME windfall.png)
endforeach()
install(FILES windfall.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES windfall.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES invalid.windfall.Windfall.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES windfall.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

include(debian/Package.cmake)

add_custom_target(portable_archive
    COMMAND ${CMAKE_COMMAND}
        -DPROGRAM=$<TARGET_FILE:windfall>
        -DNAME=windfall-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
        -DQT_PLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
        -DQT_TRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
        -DOUTPUT=${PROJECT_BINARY_DIR}/packages
        -P ${CMAKE_CURRENT_SOURCE_DIR}/portable/Bundle.cmake
    VERBATIM)
add_dependencies(portable_archive windfall)
