@echo off
where /q py
if errorlevel 1 (python "%~dp0studio.py" %*) else (py -3 "%~dp0studio.py" %*)
if errorlevel 9009 (echo Install Python from python.org first. & pause)
