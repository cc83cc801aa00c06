@echo off
rem For a double click: opens the organiser's page on the folder "games", beside this file.
setlocal
title staff
set "code=1"
if not exist "%~dp0scripts\staff.cmd" goto still_zipped
if not exist "%~dp0games" mkdir "%~dp0games"
pushd "%~dp0games"
if not "%errorlevel%"=="0" goto wait
call "%~dp0scripts\staff.cmd" open "%~dp0games" %*
set "code=%errorlevel%"
popd
goto wait

:still_zipped
echo This file needs the rest of its folder. Right-click the ZIP, choose Extract All, and start it from there.

:wait
rem Or the window would close on its last words.
pause
exit /b %code%
