# Makes OUTPUT/NAME.tar.gz: PROGRAM with all that it loads, taken from this machine's Debian packages.
# It has no symbolic links, since FAT has none. Qt's own deployment serves Linux only from Qt 6.5.
cmake_minimum_required(VERSION 3.25)
set(source ${CMAKE_CURRENT_LIST_DIR}/../..)
set(bundle ${OUTPUT}/${NAME})

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(copy file place)
    cmake_path(GET place PARENT_PATH folder)
    file(MAKE_DIRECTORY ${bundle}/${folder})
    file(COPY_FILE ${file} ${bundle}/${place})
endfunction()

# Copies a file of a Debian package, and notes the package in `packages`.
function(borrow file place)
    copy(${file} ${place})
    file(REAL_PATH ${file} real)
    # dpkg knows some files of /usr/lib as /lib.
    string(REGEX REPLACE "^/usr" "*" pattern ${real})
    run(dpkg-query --search ${pattern})
    string(REGEX MATCH "^[^:]+" package "${output}")
    set(packages ${packages} ${package} PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${bundle})
file(MAKE_DIRECTORY ${bundle}/data)
copy(${CMAKE_CURRENT_LIST_DIR}/windfall windfall)
copy(${CMAKE_CURRENT_LIST_DIR}/README.txt README.txt)
copy(${CMAKE_CURRENT_LIST_DIR}/qt.conf bin/qt.conf)
copy(${CMAKE_CURRENT_LIST_DIR}/fonts.conf fonts/fonts.conf)
copy(${PROGRAM} bin/windfall.exe)
run(strip ${bundle}/bin/windfall.exe)
# An RPATH, unlike a RUNPATH, also serves the libraries and plugins that the program loads.
run(patchelf --force-rpath --set-rpath $ORIGIN/../lib ${bundle}/bin/windfall.exe)

set(plugins
    platforms/libqxcb.so platforms/libqoffscreen.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    iconengines/libqsvgicon.so imageformats/libqsvg.so printsupport/libcupsprintersupport.so)
foreach(plugin IN LISTS plugins)
    borrow(${QT_PLUGINS}/${plugin} plugins/${plugin})
endforeach()

# The C and C++ run-time libraries must be the computer's own.
list(TRANSFORM plugins PREPEND ${QT_PLUGINS}/)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    borrow(${library} lib/${name})
endforeach()

file(GLOB languages RELATIVE ${source}/translations ${source}/translations/windfall_*.ts)
list(TRANSFORM languages REPLACE "windfall_(.+)\\.ts" "qtbase_\\1.qm")
foreach(language IN LISTS languages)
    if(EXISTS ${QT_TRANSLATIONS}/${language})
        borrow(${QT_TRANSLATIONS}/${language} translations/${language})
    else()
        message(WARNING "Qt has no ${language}, so its own dialogs will be in English.")
    endif()
endforeach()

# DejaVu has the arrows and ticks that Noto Sans lacks.
foreach(font noto/NotoSans-Regular noto/NotoSans-Bold noto/NotoSans-Italic noto/NotoSans-BoldItalic
        dejavu/DejaVuSans dejavu/DejaVuSans-Bold)
    cmake_path(GET font FILENAME name)
    borrow(/usr/share/fonts/truetype/${font}.ttf fonts/${name}.ttf)
endforeach()

# These are compiled into the program.
run(dpkg-query --search /usr/include/boost/version.hpp)
string(REGEX MATCH "^[^:]+" boost "${output}")
list(APPEND packages ${boost} libeigen3-dev nlohmann-json3-dev)

list(REMOVE_DUPLICATES packages)
copy(${source}/LICENSE licences/windfall.txt)
foreach(package IN LISTS packages)
    copy(/usr/share/doc/${package}/copyright licences/${package}.txt)
endforeach()
file(GLOB texts RELATIVE /usr/share /usr/share/common-licenses/*)
foreach(text IN LISTS texts)
    copy(/usr/share/${text} licences/${text})
endforeach()
run(dpkg-query --show "--showformat=\${Package}: \${source:Package}=\${source:Version}\\n" ${packages})
file(WRITE ${bundle}/licences/packages.txt
    "These Debian packages are used unchanged. `apt-get source NAME=VERSION` fetches the source of each.\n\n${output}\n")

run(tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --mode=u+rw,go+rX,go-w
    --file ${bundle}.tar.gz --directory ${OUTPUT} ${NAME})
file(REMOVE_RECURSE ${bundle})
