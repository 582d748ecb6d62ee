import { Upload } from "lucide-react";
import { useDropzone } from "react-dropzone";

type Props = { label: string; hint: string; multiple?: boolean; onFiles: (files: File[]) => void };

/** A dropped folder gives the files in it. */
export function FileDrop({ label, hint, multiple = false, onFiles }: Props) {
  const { getRootProps, getInputProps, isDragActive } = useDropzone({
    onDrop: (files) => files.length && onFiles(files),
    multiple,
    noClick: true,
    noKeyboard: true,
  });
  return (
    <div {...getRootProps()}>
      <label className={isDragActive ? "drop over" : "drop"}>
        <input {...getInputProps({ tabIndex: 0, "aria-label": label })} />
        <Upload />
        <b>{label}</b>
        <small>{hint}</small>
      </label>
    </div>
  );
}
