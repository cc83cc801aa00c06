@echo off
rem Runs staff from this checkout on Windows. venv.sh does the same setting up elsewhere.
rem Keep this file to ASCII, and free of bracketed blocks, which a folder such as "staff (1)" would end.
setlocal
set "made="
set "here=%~dp0"
set "venv=%~dp0..\.venv"
set "venv_python=%venv%\Scripts\python.exe"

"%venv_python%" "%here%install.py" --check >nul 2>&1
if "%errorlevel%"=="0" goto run
call :check_venv
if defined made goto install

if defined PYTHON call :with_python "%PYTHON%"
if not defined made call :with_uv uv
rem Where uv's installer puts it. A window that was already open does not have that on its path.
if not defined made call :with_uv "%USERPROFILE%\.local\bin\uv.exe"
if not defined made call :with_python py
if not defined made call :with_python python
if defined made goto install
chcp 65001 >nul
type "%here%no-python.txt" 1>&2
exit /b 1

:install
"%venv_python%" "%here%install.py"
if not "%errorlevel%"=="0" exit /b 1

:run
"%venv_python%" -P -m staff %*
exit /b %errorlevel%

:with_uv
%1 --version >nul 2>&1
if not "%errorlevel%"=="0" exit /b
rem For Intel even on an Arm laptop, since uharfbuzz has no build for Arm.
%1 venv --clear --seed --no-project --python "cpython->=3.11,<3.15-windows-x86_64-none" "%venv%"
goto check_venv

:with_python
rem A new Windows has a "python" that only points to the Store, and fails this.
call %1 -c "import sys; sys.exit(sys.hexversion < 0x030B0000)" >nul 2>&1
if not "%errorlevel%"=="0" exit /b
call %1 -m venv --clear "%venv%"
goto check_venv

:check_venv
rem One that was copied from another laptop has no Python behind it.
"%venv_python%" -c "import pip" >nul 2>&1
if "%errorlevel%"=="0" set made=yes
exit /b
