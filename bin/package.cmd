@echo off
rem Builds a folder that runs without Java or Maven, in target\package.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
call "%~dp0towerlab.cmd" --version || exit /b 1
"%JAVA%" "%~dp0..\src\packaging\Packager.java" "%~dp0.." %*
exit /b %ERRORLEVEL%
