@echo off
rem Runs Talus. JAVA_HOME chooses the Java, unless the archive has its own; JAVA_OPTS gives it options, such as -Xmx4g.
rem There are no blocks in parentheses, which a parenthesis in a path would end, and no operators that Wine reads differently.
setlocal DisableDelayedExpansion

rem Java cannot start from a folder whose name the system's code page lacks, so it gets the short name, which is ASCII.
set "TALUS_BIN=%~sdp0"
set "TALUS=%TALUS_BIN:~0,-5%"

set "JAVA=%TALUS%\runtime\bin\java.exe"
if exist "%JAVA%" goto found
if not defined JAVA_HOME goto search
set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%JAVA%" goto found
echo talus: JAVA_HOME does not name a Java. Mend it, or unset it. 1>&2
exit /b 2

:search
set "JAVA="
for %%f in (java.exe) do set "JAVA=%%~$PATH:f"
if defined JAVA goto found
echo talus: java was not found. Install Java 17 or later, or use the archive that has its own. 1>&2
exit /b 2

:found
rem Talus keeps a class-data archive for each place that it is run from. See StartupArchive.java.
set "CACHE="
if defined LOCALAPPDATA call :cache "%LOCALAPPDATA%"
if defined TALUS_CACHE set "CACHE=%TALUS_CACHE%"
set "ARCHIVE=-Xshare:auto"
if exist "%CACHE%\talus.jsa" set "ARCHIVE=-XX:SharedArchiveFile=%CACHE%\talus.jsa"

rem The options are explained in the launcher for Unix. Java refuses two collectors, so options of the user's leave the choice open.
set "COLLECTOR=-XX:+UseSerialGC"
if defined JAVA_OPTS set "COLLECTOR="
if defined JAVA_TOOL_OPTIONS set "COLLECTOR="
if defined JDK_JAVA_OPTIONS set "COLLECTOR="
set "JIT=-XX:-DontCompileHugeMethods -XX:Tier3BackEdgeThreshold=2000"
if defined COLLECTOR set "JIT=%JIT% -XX:FreqInlineSize=100 -XX:+IgnoreUnrecognizedVMOptions"

"%JAVA%" %COLLECTOR% -XX:-UsePerfData %JIT% -Xlog:disable --enable-native-access=ALL-UNNAMED "%ARCHIVE%" "-Dtalus.cache=%CACHE%" %JAVA_OPTS% -cp "%TALUS%\lib\talus.jar" dev.talus.app.cli.Main %*
exit /b %ERRORLEVEL%

:cache
set "CACHE=%~s1\talus\start-up\%TALUS::=%"
exit /b
