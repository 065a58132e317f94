@echo off
rem Double-click this. It finds Python, installs the game once, and opens it.
setlocal
title Burgundy
if not exist "%~dp0scripts\start.py" goto not_unpacked

set "PYTHON="
call :try py -3
call :try python
for %%V in (15 14 13 12 11) do call :try py -3.%%V
if defined PYTHON goto found
echo Burgundy needs Python. A page now opens that says how to get it.
start "" "%~dp0scripts\get-python.html"
pause
exit /b 1

:found
%PYTHON% "%~dp0scripts\start.py"
if errorlevel 1 pause
exit /b

rem The "python" that only opens the Microsoft Store fails this check too.
:try
if defined PYTHON exit /b
%* "%~dp0scripts\start.py" --check >nul 2>nul
if "%errorlevel%"=="0" set "PYTHON=%*"
exit /b

:not_unpacked
chcp 65001 >nul
echo Unpack the ZIP file first: right-click it and choose "Extract All". Then open this file there.
echo 請先解壓縮：在 ZIP 檔上按右鍵，選「解壓縮全部」，再開啟資料夾裡的這個檔案。
pause
exit /b 1
