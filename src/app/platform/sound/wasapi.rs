//! The sound card on Windows. When it is unplugged, quad-snd waits for ever and gives no sign. So
//! a stream that never plays is opened beside quad-snd's, to fail when that one does.
#![allow(unsafe_code)]

use std::ptr::{self, NonNull};
use std::slice;

use winapi::um::audioclient::IAudioClient;
use winapi::um::audiosessiontypes::AUDCLNT_SHAREMODE_SHARED;
use winapi::um::combaseapi::{CLSCTX_ALL, CoCreateInstance, CoInitializeEx, CoTaskMemFree};
use winapi::um::mmdeviceapi::{
    IMMDevice, IMMDeviceEnumerator, MMDeviceEnumerator, eConsole, eRender,
};
use winapi::um::objbase::COINIT_MULTITHREADED;
use winapi::um::unknwnbase::IUnknown;
use winapi::{Class, Interface};
use windows_sys::Win32::System::Console::{STD_OUTPUT_HANDLE, SetStdHandle};

/// quad-snd prints its troubles to standard output, which the game has no other use for.
pub fn hush() {
    // SAFETY: no handle at all is how a program without a console starts.
    unsafe { SetStdHandle(STD_OUTPUT_HANDLE, ptr::null_mut()) };
}

pub struct Card {
    id: Vec<u16>,
    stream: Com<IAudioClient>,
}

impl Card {
    /// The one that quad-snd would choose, if it opens.
    pub fn find() -> Option<Self> {
        let device = chosen_device()?;
        // SAFETY: each pointer is to a value of the type asked for, and `format` is freed once.
        unsafe {
            let stream = Com::<IAudioClient>::made_by(|stream| {
                let kind = IAudioClient::uuidof();
                (device.get()).Activate(&kind, CLSCTX_ALL, ptr::null_mut(), stream.cast())
            })?;
            let mut format = ptr::null_mut();
            succeeded(stream.get().GetMixFormat(&raw mut format))?;
            let status =
                (stream.get()).Initialize(AUDCLNT_SHAREMODE_SHARED, 0, 0, 0, format, ptr::null());
            CoTaskMemFree(format.cast());
            succeeded(status)?;
            Some(Self {
                id: id_of(&device)?,
                stream,
            })
        }
    }

    /// Whether it has not been unplugged, nor another chosen in its place.
    pub fn is_current(&self) -> bool {
        let mut queued = 0;
        // SAFETY: the pointer is to a `u32`.
        let status = unsafe { self.stream.get().GetCurrentPadding(&raw mut queued) };
        succeeded(status).and_then(|()| id_of(&chosen_device()?)) == Some(self.id.clone())
    }
}

fn chosen_device() -> Option<Com<IMMDevice>> {
    let (class, kind) = (MMDeviceEnumerator::uuidof(), IMMDeviceEnumerator::uuidof());
    // SAFETY: each pointer is to a value of the type asked for. COM may be started many times.
    unsafe {
        CoInitializeEx(ptr::null_mut(), COINIT_MULTITHREADED);
        let devices = Com::<IMMDeviceEnumerator>::made_by(|devices| {
            CoCreateInstance(&class, ptr::null_mut(), CLSCTX_ALL, &kind, devices.cast())
        })?;
        Com::made_by(|device| (devices.get()).GetDefaultAudioEndpoint(eRender, eConsole, device))
    }
}

fn id_of(device: &Com<IMMDevice>) -> Option<Vec<u16>> {
    let mut text = ptr::null_mut();
    // SAFETY: on success `text` is a string that ends in a zero, and is ours to free.
    unsafe {
        succeeded(device.get().GetId(&raw mut text))?;
        let length = (0..).take_while(|&index| *text.add(index) != 0).count();
        let id = slice::from_raw_parts(text, length).to_vec();
        CoTaskMemFree(text.cast());
        Some(id)
    }
}

fn succeeded(status: i32) -> Option<()> {
    (status >= 0).then_some(())
}

/// One reference to a COM object.
struct Com<T: Interface>(NonNull<T>);

impl<T: Interface> Com<T> {
    /// # Safety
    ///
    /// When `make` succeeds, it must have left a reference that is the caller's to release.
    unsafe fn made_by(make: impl FnOnce(*mut *mut T) -> i32) -> Option<Self> {
        let mut object = ptr::null_mut();
        succeeded(make(&raw mut object))?;
        NonNull::new(object).map(Self)
    }

    fn get(&self) -> &T {
        // SAFETY: the reference keeps the object alive.
        unsafe { self.0.as_ref() }
    }
}

impl<T: Interface> Drop for Com<T> {
    fn drop(&mut self) {
        // SAFETY: every interface begins as `IUnknown` does, and the reference is released once.
        unsafe { self.0.cast::<IUnknown>().as_ref().Release() };
    }
}
