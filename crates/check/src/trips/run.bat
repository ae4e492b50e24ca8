@echo off
rem Runs a program on each input in this folder, and collects what it prints in {output}.
setlocal
if "%~1"=="" goto usage
type nul > {output}
set n=0

:next
set /a n=n+1
echo %n% / {inputs}
>> {output} echo {input mark} %n%
call %* < "%~dp0%n%.txt" >> {output} 2> "%~dp0errors.txt"
>> {output} echo {exit mark} %errorlevel%
>> {output} type "%~dp0errors.txt"
if %n% lss {inputs} goto next
echo Done. Drop {output} on the page.
exit /b 0

:usage
echo Run this in a terminal, followed by the command that starts your program, such as: java Main
pause
exit /b 2
